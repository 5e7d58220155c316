ALTER TABLE "rounds" ADD COLUMN "grant_id" uuid;
SELECT allow_demo_purge('answered_actions');
