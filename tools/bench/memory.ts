import type { CDPSession } from '@playwright/test';
import { chunk, sum } from 'simple-statistics';

interface CallTree {
  readonly selfSize: number;
  readonly children: CallTree[];
}

const bytesOf = ({ selfSize, children }: CallTree): number => selfSize + sum(children.map(bytesOf));

/** The bytes that the page allocates during `work`, garbage included, by V8's sampling heap profiler. */
export async function allocationDuring(devtools: CDPSession, work: () => Promise<void>): Promise<number> {
  await devtools.send('HeapProfiler.startSampling', {
    samplingInterval: 1024,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await work();
  const { profile } = await devtools.send('HeapProfiler.stopSampling');
  return bytesOf(profile.head);
}

interface HeapSnapshot {
  readonly snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  /** The fields of each object in turn. */
  readonly nodes: number[];
}

/** All that the page still holds, but for compiled code, which grows for as long as V8 goes on optimising. */
export async function liveBytes(devtools: CDPSession): Promise<number> {
  const text: string[] = [];
  const keep = (part: { chunk: string }): unknown => text.push(part.chunk);
  devtools.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.off('HeapProfiler.addHeapSnapshotChunk', keep);

  const { snapshot, nodes } = JSON.parse(text.join('')) as HeapSnapshot;
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size, code] = [fields.indexOf('type'), fields.indexOf('self_size'), types[0].indexOf('code')];
  return sum(chunk(nodes, fields.length).map((node) => (node[type] === code ? 0 : Number(node[size]))));
}
