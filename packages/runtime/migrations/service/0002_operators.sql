ALTER TABLE "operator_log" ADD COLUMN "operator" text;--> statement-breakpoint
ALTER TABLE "operator_log" ADD COLUMN "currency" text;--> statement-breakpoint
CREATE INDEX "operator_log_by_operator" ON "operator_log" USING btree ("operator","at","id") WHERE operator is not null;