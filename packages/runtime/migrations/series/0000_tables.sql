-- A title of 1.0 has made some of these in its own migrations.
CREATE TABLE IF NOT EXISTS "chosen_tables" (
	"id" text PRIMARY KEY NOT NULL,
	"table_version" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE IF NOT EXISTS "pool_stocks" (
	"id" text PRIMARY KEY NOT NULL,
	"code" text NOT NULL,
	"stake_cents" bigint NOT NULL,
	"serial" integer NOT NULL,
	"table_version" text NOT NULL,
	"unsold" json NOT NULL
);
--> statement-breakpoint
CREATE TABLE IF NOT EXISTS "prize_tables" (
	"version" text PRIMARY KEY NOT NULL,
	"file" json NOT NULL,
	"published_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE IF NOT EXISTS "sale_pages" (
	"series_id" text NOT NULL,
	"page" integer NOT NULL,
	"unsold" json NOT NULL,
	"hash" text NOT NULL,
	"tallies" json,
	"has_open_offers" boolean,
	CONSTRAINT "sale_pages_series_id_page_pk" PRIMARY KEY("series_id","page")
);
--> statement-breakpoint
CREATE TABLE IF NOT EXISTS "sales" (
	"round_id" uuid PRIMARY KEY NOT NULL,
	"series_id" text NOT NULL,
	"position" integer NOT NULL,
	"ticket_id" text NOT NULL,
	"pick" integer NOT NULL,
	"prize_row" smallint NOT NULL
);
--> statement-breakpoint
CREATE TABLE IF NOT EXISTS "series" (
	"id" text PRIMARY KEY NOT NULL,
	"stake_cents" bigint NOT NULL,
	"table_version" text NOT NULL,
	"opened_at" timestamp with time zone NOT NULL,
	"closed_at" timestamp with time zone,
	"log_hash" text,
	"reconciliation" json,
	"reconciled_at" timestamp with time zone,
	"interrupted_after" integer,
	"pool" json,
	"math_version" text,
	"lane" smallint
);
--> statement-breakpoint
CREATE TABLE IF NOT EXISTS "stocks" (
	"stake_cents" bigint PRIMARY KEY NOT NULL,
	"serial" integer NOT NULL,
	"table_version" text NOT NULL,
	"unsold" json NOT NULL,
	"next_table_version" text NOT NULL,
	"by_operator" boolean NOT NULL
);
--> statement-breakpoint
CREATE TABLE IF NOT EXISTS "ticket_maths" (
	"id" text PRIMARY KEY NOT NULL,
	"version" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "series" ADD COLUMN IF NOT EXISTS "math_version" text;--> statement-breakpoint
ALTER TABLE "series" ADD COLUMN IF NOT EXISTS "lane" smallint;--> statement-breakpoint
CREATE UNIQUE INDEX IF NOT EXISTS "sales_in_order" ON "sales" USING btree ("series_id","position");--> statement-breakpoint
CREATE INDEX IF NOT EXISTS "series_to_reconcile" ON "series" USING btree ("closed_at") WHERE closed_at is not null and reconciled_at is null;--> statement-breakpoint
CREATE INDEX IF NOT EXISTS "series_on_sale" ON "series" USING btree ("math_version") WHERE closed_at is null;