ALTER TABLE "catalogue" ADD COLUMN "is_withdrawn" boolean DEFAULT false NOT NULL;
