CREATE TRIGGER "math_versions_append_only" BEFORE UPDATE OR DELETE OR TRUNCATE ON "math_versions" FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER "answered_actions_append_only" BEFORE UPDATE OR DELETE OR TRUNCATE ON "answered_actions" FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
