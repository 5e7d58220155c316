CREATE TABLE "dead_letters" (
	"id" uuid PRIMARY KEY NOT NULL,
	"time" timestamp with time zone NOT NULL,
	"topic" text NOT NULL,
	"position" text NOT NULL,
	"cause" text NOT NULL,
	"key_base64" text NOT NULL,
	"value_base64" text NOT NULL,
	"truncated" boolean NOT NULL,
	"replayed_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "operator_log" (
	"id" uuid PRIMARY KEY NOT NULL,
	"at" timestamp with time zone NOT NULL,
	"actor" text NOT NULL,
	"action" text NOT NULL,
	"subject" text NOT NULL,
	"before" json,
	"after" json
);
--> statement-breakpoint
CREATE INDEX "dead_letters_by_time" ON "dead_letters" USING btree ("time","id");--> statement-breakpoint
CREATE INDEX "operator_log_by_time" ON "operator_log" USING btree ("at","id");