CREATE TABLE "marks" (
	"id" text PRIMARY KEY NOT NULL,
	"count" bigint NOT NULL,
	"table_id" text NOT NULL,
	"at" timestamp with time zone NOT NULL,
	"key_id" text,
	"is_restored" boolean NOT NULL
);
