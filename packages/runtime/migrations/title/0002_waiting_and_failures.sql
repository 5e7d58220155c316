CREATE TABLE "heartbeats" (
	"part" text PRIMARY KEY NOT NULL,
	"seen_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "outages" (
	"part" text NOT NULL,
	"from" timestamp with time zone NOT NULL,
	"until" timestamp with time zone NOT NULL,
	CONSTRAINT "outages_part_from_pk" PRIMARY KEY("part","from")
);
--> statement-breakpoint
ALTER TABLE "rounds" ADD COLUMN "waiting_since" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "rounds" ADD COLUMN "failure" json;--> statement-breakpoint
ALTER TABLE "rounds" ADD COLUMN "scale" bigint;