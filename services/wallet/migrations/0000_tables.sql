CREATE TABLE "accounts" (
	"player_id" text PRIMARY KEY NOT NULL,
	"posted_cents" bigint NOT NULL,
	"posted_at" timestamp with time zone NOT NULL,
	"controls" json,
	CONSTRAINT "accounts_not_negative" CHECK ("accounts"."posted_cents" >= 0)
);
--> statement-breakpoint
CREATE TABLE "holds" (
	"id" uuid PRIMARY KEY NOT NULL,
	"round_id" uuid NOT NULL,
	"player_id" text NOT NULL,
	"game" text NOT NULL,
	"amount_cents" bigint NOT NULL,
	"since" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "ledger" (
	"ref" uuid NOT NULL,
	"kind" text NOT NULL,
	"seq" bigint GENERATED ALWAYS AS IDENTITY (sequence name "ledger_seq_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"at" timestamp with time zone NOT NULL,
	"round_id" uuid,
	"player_id" text NOT NULL,
	"player_cents" bigint NOT NULL,
	"counter_account" text NOT NULL,
	"counter_cents" bigint NOT NULL,
	"posted_cents" bigint NOT NULL,
	CONSTRAINT "ledger_ref_kind_pk" PRIMARY KEY("ref","kind"),
	CONSTRAINT "ledger_balanced" CHECK ("ledger"."player_cents" + "ledger"."counter_cents" = 0 and "ledger"."player_cents" <> 0)
);
--> statement-breakpoint
CREATE TABLE "refusals" (
	"id" uuid PRIMARY KEY NOT NULL,
	"refusal" json NOT NULL
);
--> statement-breakpoint
CREATE TABLE "settlements" (
	"round_id" uuid PRIMARY KEY NOT NULL,
	"player_id" text NOT NULL,
	"game" text NOT NULL,
	"math_version" text NOT NULL,
	"stake_cents" bigint NOT NULL,
	"wagered_cents" bigint NOT NULL,
	"win_cents" bigint NOT NULL,
	"balance_cents" bigint NOT NULL,
	"settled_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "switches" (
	"scope" text PRIMARY KEY NOT NULL,
	"enabled" boolean NOT NULL
);
--> statement-breakpoint
CREATE TABLE "transfers" (
	"id" uuid PRIMARY KEY NOT NULL,
	"player_id" text NOT NULL,
	"kind" text NOT NULL,
	"amount_cents" bigint NOT NULL,
	"balance_cents" bigint NOT NULL,
	"refusal" json
);
--> statement-breakpoint
CREATE INDEX "holds_by_player" ON "holds" USING btree ("player_id");--> statement-breakpoint
CREATE INDEX "ledger_by_player" ON "ledger" USING btree ("player_id","at","seq");--> statement-breakpoint
CREATE INDEX "settlements_by_time" ON "settlements" USING btree ("settled_at");