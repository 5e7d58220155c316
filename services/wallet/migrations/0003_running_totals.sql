ALTER TABLE "accounts" ADD COLUMN "spending" json;--> statement-breakpoint
-- Only players with a limit by period have totals, so only their postings of this week and month are read.
UPDATE "accounts" SET "spending" = (
	SELECT json_build_object(
		'timeZone', 'America/Sao_Paulo',
		'postedAt', to_char("accounts"."posted_at" AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'),
		'postedCents', "accounts"."posted_cents",
		'staked', json_object_agg("period", "staked"),
		'lost', json_object_agg("period", "lost"))
	FROM unnest(ARRAY['day', 'week', 'month']) "period", LATERAL (
		SELECT coalesce(-sum("player_cents") FILTER (WHERE "kind" <> 'win'), 0) AS "staked", coalesce(-sum("player_cents"), 0) AS "lost"
		FROM "ledger"
		WHERE "player_id" = "accounts"."player_id" AND "round_id" IS NOT NULL
			AND "at" >= date_trunc("period", "accounts"."posted_at", 'America/Sao_Paulo')) "sums")
WHERE EXISTS (
	SELECT FROM json_each_text("controls"->'limits') WHERE "key" ~ '^(day|week|month)' AND "value" IS NOT NULL);
