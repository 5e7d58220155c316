CREATE TABLE "replay_links" (
	"token_hash" text PRIMARY KEY NOT NULL,
	"operator" text NOT NULL,
	"game" text NOT NULL,
	"round_id" uuid NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE INDEX "replay_links_by_expiry" ON "replay_links" USING btree ("expires_at");