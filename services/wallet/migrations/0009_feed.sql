CREATE TABLE "feed" (
	"operator" text NOT NULL,
	"events_before" bigint NOT NULL,
	"ids" uuid[] NOT NULL,
	CONSTRAINT "feed_operator_events_before_pk" PRIMARY KEY("operator","events_before")
);
--> statement-breakpoint
CREATE TABLE "feed_queue" (
	"operator" text NOT NULL,
	"seq" bigint GENERATED ALWAYS AS IDENTITY (sequence name "feed_queue_seq_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"ids" uuid[] NOT NULL,
	CONSTRAINT "feed_queue_operator_seq_pk" PRIMARY KEY("operator","seq")
);
--> statement-breakpoint
CREATE TRIGGER "feed_append_only" BEFORE UPDATE OR DELETE OR TRUNCATE ON "feed" FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
-- The operator whose feed has an account's events. A demo has none.
CREATE FUNCTION feed_operator("account" text) RETURNS text LANGUAGE sql IMMUTABLE AS $$
	SELECT CASE
		WHEN strpos("account", chr(31)) = 0 THEN 'default'
		WHEN split_part("account", chr(31), 3) = 'real' THEN split_part("account", chr(31), 1) END
$$;
-- Once for each statement, so a batch of rounds adds one row for each operator in it.
CREATE FUNCTION queue_for_feed() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
	IF TG_TABLE_NAME = 'transfers' THEN
		INSERT INTO "feed_queue" ("operator", "ids")
		SELECT feed_operator("player_id"), ARRAY["id"] FROM "added"
		WHERE "refusal" IS NULL AND "amount_cents" > 0 AND feed_operator("player_id") IS NOT NULL;
	ELSE
		INSERT INTO "feed_queue" ("operator", "ids")
		SELECT "operator", array_agg("round_id" ORDER BY "n")
		FROM (SELECT feed_operator("player_id") AS "operator", "round_id", row_number() OVER () AS "n" FROM "added") "rounds"
		WHERE "operator" IS NOT NULL GROUP BY "operator", "n" / 100 ORDER BY min("n");
	END IF;
	RETURN NULL;
END
$$;
-- Queues what is there already, by time.
CREATE FUNCTION queue_history("since" timestamptz, "until" timestamptz) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
	INSERT INTO "feed_queue" ("operator", "ids")
	SELECT "operator", array_agg("id" ORDER BY "n")
	FROM (
		SELECT "operator", "id", row_number() OVER (ORDER BY "at", "rank", "seq") AS "n"
		FROM (
			SELECT feed_operator("player_id"), "round_id", "settled_at", 1, 0 FROM "settlements"
			UNION ALL
			SELECT feed_operator("player_id"), "ref", "at", CASE "kind" WHEN 'deposit' THEN 0 ELSE 2 END, "seq"
			FROM "ledger" WHERE "kind" IN ('deposit', 'withdrawal')) "events" ("operator", "id", "at", "rank", "seq")
		WHERE "operator" IS NOT NULL AND "at" >= "since" AND "at" < "until") "ordered"
	GROUP BY "operator", "n" / 100 ORDER BY min("n");
END
$$;--> statement-breakpoint
-- All but the last hour of play is queued before any table is locked, so that a wallet that is running plays on.
SELECT set_config('banca.queued_until', (least(now(), max("settled_at")) - interval '1 hour')::text, true) FROM "settlements";--> statement-breakpoint
SELECT queue_history('-infinity', current_setting('banca.queued_until')::timestamptz);--> statement-breakpoint
ALTER TABLE "settlements" ADD COLUMN "request_id" text;--> statement-breakpoint
ALTER TABLE "transfers" ADD COLUMN "request_id" text;--> statement-breakpoint
ALTER TABLE "transfers" ADD COLUMN "is_all" boolean;--> statement-breakpoint
CREATE INDEX "ledger_transfers_by_time" ON "ledger" USING btree ("at") WHERE kind in ('deposit', 'withdrawal');--> statement-breakpoint
CREATE TRIGGER "settlements_to_feed" AFTER INSERT ON "settlements" REFERENCING NEW TABLE AS "added" FOR EACH STATEMENT EXECUTE FUNCTION queue_for_feed();
CREATE TRIGGER "transfers_to_feed" AFTER INSERT ON "transfers" REFERENCING NEW TABLE AS "added" FOR EACH STATEMENT EXECUTE FUNCTION queue_for_feed();
-- The locks keep out any more until the triggers apply.
SELECT queue_history(current_setting('banca.queued_until')::timestamptz, 'infinity');--> statement-breakpoint
DROP FUNCTION queue_history;
