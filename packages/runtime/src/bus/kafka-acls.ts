import kafkajs from 'kafkajs';
import type { KafkaConfig } from './kafka-config.ts';
import { withAdmin } from './kafka-link.ts';

const LIMIT_MS = 60_000;

/** One right, in the words of Kafka's own `kafka-acls.sh`. */
export interface Acl {
  principal: string;
  operation: 'Read' | 'Write' | 'Delete';
  resource: 'topic' | 'group';
  name: string;
  pattern: 'literal' | 'prefixed';
}

/** Adds the rights. Those that the principals already have stay. */
export async function createAcls(config: KafkaConfig, acls: readonly Acl[]): Promise<void> {
  const { AclOperationTypes, AclPermissionTypes, AclResourceTypes, ResourcePatternTypes } = kafkajs;
  const { READ, WRITE, DELETE } = AclOperationTypes;
  await withAdmin(config, LIMIT_MS, (admin) =>
    admin.createAcls({
      acl: acls.map(({ principal, operation, resource, name, pattern }) => ({
        principal,
        host: '*',
        permissionType: AclPermissionTypes.ALLOW,
        operation: { Read: READ, Write: WRITE, Delete: DELETE }[operation],
        resourceType: resource === 'topic' ? AclResourceTypes.TOPIC : AclResourceTypes.GROUP,
        resourceName: name,
        resourcePatternType:
          pattern === 'literal' ? ResourcePatternTypes.LITERAL : ResourcePatternTypes.PREFIXED,
      })),
    }),
  );
}
