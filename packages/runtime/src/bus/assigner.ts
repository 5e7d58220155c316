import kafkajs, { type PartitionAssigner } from 'kafkajs';

const VERSION = 0;

/**
 * Gives a member the same partitions of every topic, so that one replica has all of a player's messages. kafkajs's
 * own assigner would spread them, and the replicas would wait for each other's locks.
 */
export const byPartitionNumber: PartitionAssigner = ({ cluster }) => {
  const { MemberAssignment, MemberMetadata } = kafkajs.AssignerProtocol;
  const name = 'banca-by-partition';
  const userData = Buffer.alloc(0);
  return {
    name,
    version: VERSION,
    protocol: ({ topics }) => ({
      name,
      metadata: MemberMetadata.encode({ version: VERSION, topics, userData }),
    }),
    async assign({ members, topics }) {
      const ids = members.map(({ memberId }) => memberId).sort();
      return ids.map((memberId, index) => {
        const shares = topics.map((topic): [string, number[]] => [
          topic,
          cluster
            .findTopicPartitionMetadata(topic)
            .map(({ partitionId }) => partitionId)
            .filter((partition) => partition % ids.length === index),
        ]);
        const assignment = Object.fromEntries(shares.filter(([, partitions]) => partitions.length > 0));
        return {
          memberId,
          memberAssignment: MemberAssignment.encode({ version: VERSION, assignment, userData }),
        };
      });
    },
  };
};
