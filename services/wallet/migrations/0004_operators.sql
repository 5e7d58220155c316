CREATE TABLE "operators" (
	"id" text PRIMARY KEY NOT NULL,
	"settings" json NOT NULL,
	"revision" bigint NOT NULL
);
