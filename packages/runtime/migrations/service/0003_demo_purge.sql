CREATE FUNCTION refuse_change_but_purge() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	IF TG_OP = 'DELETE' AND current_setting('banca.purging', true) = 'demos' THEN RETURN NULL; END IF;
	RAISE EXCEPTION '% is append-only', TG_TABLE_NAME USING ERRCODE = 'restrict_violation';
END
$$;
CREATE FUNCTION refuse_unless_demo() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
	fields jsonb := to_jsonb(OLD);
	account text := fields->>'player_id';
BEGIN
	IF NOT fields ? 'player_id' THEN
		SELECT player_id INTO account FROM rounds WHERE id = (fields->>'round_id')::uuid;
	END IF;
	IF split_part(account, chr(31), 3) = 'demo' THEN RETURN OLD; END IF;
	RAISE EXCEPTION '% is append-only', TG_TABLE_NAME USING ERRCODE = 'restrict_violation';
END
$$;
-- Makes a table append-only, but for demos' rows in a transaction that says it is purging them.
CREATE FUNCTION allow_demo_purge(target text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
	EXECUTE format('CREATE OR REPLACE TRIGGER %I BEFORE UPDATE OR DELETE OR TRUNCATE ON %I FOR EACH STATEMENT
		EXECUTE FUNCTION refuse_change_but_purge()', target || '_append_only', target);
	EXECUTE format('CREATE TRIGGER %I BEFORE DELETE ON %I FOR EACH ROW WHEN (current_setting(%L, true) = %L)
		EXECUTE FUNCTION refuse_unless_demo()', target || '_demos_only', target, 'banca.purging', 'demos');
END
$$;
