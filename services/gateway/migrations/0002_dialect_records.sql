CREATE TABLE "dialect_records" (
	"operator" text NOT NULL,
	"kind" text NOT NULL,
	"id" text NOT NULL,
	"value" json NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "dialect_records_operator_kind_id_pk" PRIMARY KEY("operator","kind","id")
);
