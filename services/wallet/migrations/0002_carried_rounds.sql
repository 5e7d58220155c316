CREATE TABLE "carried_rounds" (
	"round_id" uuid PRIMARY KEY NOT NULL,
	"player_id" text NOT NULL,
	"game" text NOT NULL,
	"held_cents" bigint NOT NULL,
	"since" timestamp with time zone NOT NULL,
	"settled_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE INDEX "carried_rounds_by_time" ON "carried_rounds" USING btree ("settled_at");