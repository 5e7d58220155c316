SELECT allow_demo_purge('rolls');
SELECT allow_demo_purge('revealed_seeds');
