CREATE TABLE "answered_actions" (
	"id" uuid PRIMARY KEY NOT NULL,
	"round_id" uuid NOT NULL,
	"action" json NOT NULL,
	"refusal" json
);
--> statement-breakpoint
CREATE TABLE "catalogue" (
	"variant" text PRIMARY KEY NOT NULL,
	"version" text NOT NULL,
	"by_operator" boolean NOT NULL
);
--> statement-breakpoint
CREATE TABLE "math_versions" (
	"version" text PRIMARY KEY NOT NULL,
	"file" json NOT NULL,
	"published_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "memories" (
	"player_id" text PRIMARY KEY NOT NULL,
	"round_id" uuid NOT NULL,
	"math_version" text NOT NULL,
	"memory" json NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rounds" (
	"id" uuid PRIMARY KEY NOT NULL,
	"player_id" text NOT NULL,
	"request_id" text NOT NULL,
	"stage" text NOT NULL,
	"math_version" text,
	"bet" json NOT NULL,
	"basis" json,
	"cost_cents" bigint NOT NULL,
	"balance_cents" bigint,
	"server_seed_hash" text,
	"client_seed" text,
	"nonce" bigint,
	"digests" json,
	"draw" json,
	"offers" json,
	"offer_expires_at" timestamp with time zone,
	"attempt" json,
	"actions" json NOT NULL,
	"purchases" json NOT NULL,
	"result" json,
	"win_cents" bigint,
	"refusal" json,
	"in_reply_to" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"due_at" timestamp with time zone
);
--> statement-breakpoint
CREATE INDEX "rounds_history" ON "rounds" USING btree ("player_id","created_at","id");--> statement-breakpoint
CREATE UNIQUE INDEX "rounds_open" ON "rounds" USING btree ("player_id") WHERE due_at is not null;