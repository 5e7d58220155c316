CREATE TABLE "demos" (
	"player_id" text PRIMARY KEY NOT NULL,
	"operator" text NOT NULL,
	"opened_at" timestamp with time zone NOT NULL,
	"is_purging" boolean NOT NULL
);
--> statement-breakpoint
CREATE TABLE "grants" (
	"id" uuid PRIMARY KEY NOT NULL,
	"player_id" text NOT NULL,
	"game" text NOT NULL,
	"bet" json NOT NULL,
	"count" integer NOT NULL,
	"played" integer NOT NULL,
	"win_cents" bigint NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	"cancelled_at" timestamp with time zone,
	CONSTRAINT "grants_not_overspent" CHECK ("grants"."played" between 0 and "grants"."count")
);
--> statement-breakpoint
-- In the order in which a running wallet takes these tables, so that the two do not deadlock.
ALTER TABLE "holds" ADD COLUMN "grant_id" uuid;--> statement-breakpoint
ALTER TABLE "settlements" ADD COLUMN "grant_id" uuid;--> statement-breakpoint
ALTER TABLE "refusals" ADD COLUMN "player_id" text;--> statement-breakpoint
CREATE INDEX "demos_by_time" ON "demos" USING btree ("opened_at");--> statement-breakpoint
CREATE INDEX "grants_by_player" ON "grants" USING btree ("player_id","created_at","id");
SELECT allow_demo_purge('ledger');
SELECT allow_demo_purge('settlements');
SELECT allow_demo_purge('refusals');
SELECT allow_demo_purge('transfers');
