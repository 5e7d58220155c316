import { existsSync, mkdirSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { withLock } from './lock.ts';
import { cacheFolder, ensureTool, note, runProgram } from './tools.ts';

const KAFKA_VERSION = '4.2.1';

const POM = `<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>banca</groupId>
  <artifactId>local-kafka</artifactId>
  <version>1</version>
  <dependencies>
    <dependency><groupId>org.apache.kafka</groupId><artifactId>kafka_2.13</artifactId><version>${KAFKA_VERSION}</version></dependency>
    <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-simple</artifactId><version>1.7.36</version></dependency>
  </dependencies>
</project>
`;

/** The folder of Apache Kafka's jars. Maven fetches them once, by the user's own mirrors and proxies. */
export async function ensureKafkaJars(java: string): Promise<string> {
  const jars = cacheFolder(`kafka-${KAFKA_VERSION}`);
  if (existsSync(jars)) return jars;
  const maven = await ensureTool('maven');
  return withLock(`${jars}.lock`, async () => {
    if (existsSync(jars)) return jars;
    note(`Fetching Apache Kafka ${KAFKA_VERSION} with Maven, into ${jars}`);
    const draft = `${jars}.draft`;
    rmSync(draft, { recursive: true, force: true });
    mkdirSync(draft);
    writeFileSync(join(draft, 'pom.xml'), POM);
    await runProgram(
      maven,
      [
        '--batch-mode',
        '--quiet',
        '--strict-checksums',
        'dependency:copy-dependencies',
        '-DoutputDirectory=lib',
      ],
      {
        cwd: draft,
        env: { ...process.env, JAVA_HOME: await javaHome(java) },
      },
    );
    // The folder appears whole or not at all.
    renameSync(join(draft, 'lib'), jars);
    rmSync(draft, { recursive: true });
    return jars;
  });
}

/** On macOS, `java` is a launcher that lives outside any Java home. */
async function javaHome(java: string): Promise<string> {
  const real = realpathSync(java);
  if (process.platform === 'darwin' && real === '/usr/bin/java')
    return (await runProgram('/usr/libexec/java_home', [])).trim();
  return dirname(dirname(real));
}
