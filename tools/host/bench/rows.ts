import { readFileSync } from 'node:fs';
import { quantile } from 'simple-statistics';
import { HostProcess } from '../process.ts';
import { scratchPlace, type Scratch } from '../scratch.ts';

export interface Row {
  readonly figure: string;
  readonly value: string;
  readonly goal?: { readonly text: string; readonly isMet: boolean };
}

export function latencyRow(figure: string, samplesMs: number[], mostMs: number): Row {
  const [median, p99] = quantile(samplesMs, [0.5, 0.99]) as [number, number];
  return {
    figure: `${figure}, median / p99`,
    value: `${median.toFixed(1)} / ${p99.toFixed(1)} ms`,
    goal: { text: `p99 under ${mostMs}`, isMet: p99 < mostMs },
  };
}

/** Linux only. */
export function memoryRow(when: string, { child }: HostProcess): Row {
  const kilobytes = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))?.[1];
  return { figure: `Peak memory, ${when}`, value: `${Math.round(Number(kilobytes) / 1024)} MB` };
}

export async function withHost(
  measure: (host: HostProcess, place: Scratch) => Promise<Row[]>,
): Promise<Row[]> {
  const place = await scratchPlace();
  const host = await HostProcess.start(place);
  try {
    return await measure(host, place);
  } finally {
    await host.stop();
    await place.remove();
  }
}
