CREATE TRIGGER "ledger_append_only" BEFORE UPDATE OR DELETE OR TRUNCATE ON "ledger" FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER "settlements_append_only" BEFORE UPDATE OR DELETE OR TRUNCATE ON "settlements" FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER "refusals_append_only" BEFORE UPDATE OR DELETE OR TRUNCATE ON "refusals" FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER "transfers_append_only" BEFORE UPDATE OR DELETE OR TRUNCATE ON "transfers" FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
-- The ledger as one row for each entry, for finance tools.
CREATE VIEW "entries" AS
	SELECT "seq", "at", "ref", "kind", "round_id", 'player:' || "player_id" AS "account", "player_cents" AS "amount_cents" FROM "ledger"
	UNION ALL
	SELECT "seq", "at", "ref", "kind", "round_id", "counter_account", "counter_cents" FROM "ledger";
