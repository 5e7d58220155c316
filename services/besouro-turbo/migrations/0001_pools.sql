CREATE TABLE "chosen_tables" (
	"id" text PRIMARY KEY NOT NULL,
	"table_version" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "pool_stocks" (
	"id" text PRIMARY KEY NOT NULL,
	"code" text NOT NULL,
	"stake_cents" bigint NOT NULL,
	"serial" integer NOT NULL,
	"table_version" text NOT NULL,
	"unsold" json NOT NULL
);
--> statement-breakpoint
ALTER TABLE "series" ADD COLUMN "pool" json;