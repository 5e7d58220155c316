CREATE TABLE "beetle_markings" (
	"marking_id" bigint GENERATED ALWAYS AS IDENTITY (sequence name "beetle_markings_marking_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"round_id" uuid NOT NULL,
	"number_marked" smallint NOT NULL,
	"trigger_ball_index" smallint NOT NULL,
	"timestamp" timestamp with time zone NOT NULL,
	CONSTRAINT "beetle_markings_round_id_trigger_ball_index_pk" PRIMARY KEY("round_id","trigger_ball_index")
);
--> statement-breakpoint
CREATE TABLE "prize_tables" (
	"version" text PRIMARY KEY NOT NULL,
	"file" json NOT NULL,
	"published_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sale_pages" (
	"series_id" text NOT NULL,
	"page" integer NOT NULL,
	"unsold" json NOT NULL,
	"hash" text NOT NULL,
	"tallies" json,
	"has_open_offers" boolean,
	CONSTRAINT "sale_pages_series_id_page_pk" PRIMARY KEY("series_id","page")
);
--> statement-breakpoint
CREATE TABLE "sales" (
	"round_id" uuid PRIMARY KEY NOT NULL,
	"series_id" text NOT NULL,
	"position" integer NOT NULL,
	"ticket_id" text NOT NULL,
	"pick" integer NOT NULL,
	"prize_row" smallint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "series" (
	"id" text PRIMARY KEY NOT NULL,
	"stake_cents" bigint NOT NULL,
	"table_version" text NOT NULL,
	"opened_at" timestamp with time zone NOT NULL,
	"closed_at" timestamp with time zone,
	"log_hash" text,
	"reconciliation" json,
	"reconciled_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "stocks" (
	"stake_cents" bigint PRIMARY KEY NOT NULL,
	"serial" integer NOT NULL,
	"table_version" text NOT NULL,
	"unsold" json NOT NULL,
	"next_table_version" text NOT NULL,
	"by_operator" boolean NOT NULL
);
--> statement-breakpoint
CREATE TABLE "z_ball_transactions" (
	"z_ball_id" uuid PRIMARY KEY NOT NULL,
	"round_id" uuid NOT NULL,
	"cost" numeric(14, 2) NOT NULL,
	"selected_number" smallint NOT NULL,
	"resulting_pattern" text NOT NULL,
	"prize_amount" numeric(14, 2) NOT NULL,
	"timestamp" timestamp with time zone NOT NULL,
	CONSTRAINT "z_ball_transactions_round_id_unique" UNIQUE("round_id")
);
--> statement-breakpoint
CREATE UNIQUE INDEX "sales_in_order" ON "sales" USING btree ("series_id","position");--> statement-breakpoint
CREATE INDEX "series_to_reconcile" ON "series" USING btree ("closed_at") WHERE closed_at is not null and reconciled_at is null;