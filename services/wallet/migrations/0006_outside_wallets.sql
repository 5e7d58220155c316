CREATE TABLE "wallet_tokens" (
	"player_id" text NOT NULL,
	"game" text NOT NULL,
	"token" text,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "wallet_tokens_player_id_game_pk" PRIMARY KEY("player_id","game")
);
--> statement-breakpoint
CREATE TABLE "wallet_transactions" (
	"id" uuid PRIMARY KEY NOT NULL,
	"operator" text NOT NULL,
	"player_id" text NOT NULL,
	"game" text NOT NULL,
	"round_id" uuid NOT NULL,
	"step" integer NOT NULL,
	"kind" text NOT NULL,
	"ref" uuid NOT NULL,
	"reference_id" uuid,
	"amount_cents" bigint NOT NULL,
	"grant_id" uuid,
	"token" text,
	"status" text NOT NULL,
	"refusal" json,
	"balance_cents" bigint,
	"attempts" integer NOT NULL,
	"detail" text NOT NULL,
	"calls" json NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"due_at" timestamp with time zone,
	"completed_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "waiting_messages" (
	"id" uuid PRIMARY KEY NOT NULL,
	"player_id" text NOT NULL,
	"round_id" uuid NOT NULL,
	"message" json NOT NULL,
	"due_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "wallet_keys" (
	"operator" text PRIMARY KEY NOT NULL,
	"sealed" text NOT NULL
);
--> statement-breakpoint
CREATE INDEX "wallet_transactions_by_round" ON "wallet_transactions" USING btree ("round_id");--> statement-breakpoint
CREATE INDEX "wallet_transactions_by_time" ON "wallet_transactions" USING btree ("operator","created_at");--> statement-breakpoint
CREATE INDEX "wallet_transactions_due" ON "wallet_transactions" USING btree ("operator","due_at") WHERE due_at is not null;--> statement-breakpoint
CREATE INDEX "wallet_transactions_owed" ON "wallet_transactions" USING btree ("operator") WHERE status in ('pending', 'refused') and kind <> 'debit' and amount_cents > 0;--> statement-breakpoint
CREATE INDEX "waiting_messages_by_round" ON "waiting_messages" USING btree ("round_id");
-- The kind of an operator's wallet, which then holds until the transaction ends. Null while it is being changed.
CREATE FUNCTION hold_wallet_kind("operator_id" text) RETURNS text LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
	IF NOT pg_try_advisory_xact_lock_shared(hashtext('wallet kind'), hashtext("operator_id")) THEN RETURN NULL; END IF;
	RETURN coalesce((SELECT "settings"->'wallet'->>'kind' FROM "operators" WHERE "id" = "operator_id"), 'ledger');
END
$$;
