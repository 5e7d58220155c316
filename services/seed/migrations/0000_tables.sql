CREATE TABLE "revealed_seeds" (
	"server_seed_hash" text PRIMARY KEY NOT NULL,
	"player_id" text NOT NULL,
	"server_seed" text NOT NULL,
	"client_seed" text NOT NULL,
	"round_count" bigint NOT NULL,
	"revealed_at" timestamp with time zone NOT NULL,
	"successor_hash" text NOT NULL,
	"rotation" json NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rolls" (
	"round_id" uuid PRIMARY KEY NOT NULL,
	"player_id" text NOT NULL,
	"server_seed_hash" text NOT NULL,
	"nonce" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "seeds" (
	"player_id" text PRIMARY KEY NOT NULL,
	"server_seed_hash" text NOT NULL,
	"sealed_seed" text NOT NULL,
	"next_server_seed_hash" text NOT NULL,
	"next_sealed_seed" text NOT NULL,
	"client_seed" text NOT NULL,
	"nonce" bigint NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX "revealed_seeds_by_successor" ON "revealed_seeds" USING btree ("successor_hash");