CREATE TABLE "play_clocks" (
	"player_id" text PRIMARY KEY NOT NULL,
	"debit_at" timestamp with time zone NOT NULL,
	"bet_at" timestamp with time zone,
	"played_ms" json NOT NULL
);
