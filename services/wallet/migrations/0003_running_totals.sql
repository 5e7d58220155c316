ALTER TABLE "accounts" ADD COLUMN "spending" json;
