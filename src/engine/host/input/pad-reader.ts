/** No stick returns exactly to its centre. */
const DEAD_ZONE = 0.18;
/** A worn stick rests up to this far out. Further out, it is being pushed, or is no stick. */
const MOST_DRIFT = 0.4;
const DRIFT_MARGIN = 0.04;

/** One gamepad, measured against how it lay when it was first seen, so that it does nothing until it is moved. */
export class PadReader {
  /** By axis. Infinity for one that has never been near its centre. */
  private readonly deadZones: number[];
  /** Down from the start, as a switch on a wheel may be. */
  private readonly stuck: Set<number>;

  constructor(public pad: Gamepad) {
    this.deadZones = pad.axes.map((rest) =>
      Math.abs(rest) < MOST_DRIFT ? Math.max(DEAD_ZONE, Math.abs(rest) + DRIFT_MARGIN) : Infinity,
    );
    // A browser shows a standard pad only once a button is pressed, and that press is meant.
    this.stuck = new Set(pad.mapping === '' ? pad.buttons.keys() : []);
    this.update(pad);
  }

  update(pad: Gamepad): void {
    this.pad = pad;
    for (const index of this.stuck) if (!pad.buttons[index]?.pressed) this.stuck.delete(index);
    pad.axes.forEach((push, index) => {
      if (this.deadZones[index] === Infinity && Math.abs(push) < DEAD_ZONE) this.deadZones[index] = DEAD_ZONE;
    });
  }

  isPressed(button: number): boolean {
    return (this.pad.buttons[button]?.pressed ?? false) && !this.stuck.has(button);
  }

  /** From -1 to 1, and 0 throughout the dead zone. */
  axis(index: number): number {
    // On an unknown layout, the axes after the first stick's may be triggers, which rest at -1.
    const push = index > 1 && this.pad.mapping === '' ? 0 : (this.pad.axes[index] ?? 0);
    const deadZone = this.deadZones[index] ?? DEAD_ZONE;
    return Math.abs(push) <= deadZone ? 0 : (Math.sign(push) * (Math.abs(push) - deadZone)) / (1 - deadZone);
  }
}
