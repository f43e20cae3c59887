// The library as the rules use it. They make shapes at every tick, so theirs are not frozen all the way down.
export type { Vec } from '../vec.ts';
export type { Bounds } from './bounds.ts';
export { cast } from './cast.ts';
export type { Contact, Filter, Side } from './contact.ts';
export { overlaps } from './overlaps.ts';
export { circle, compound, polygon, rect, segment, translate } from './shapes.ts';
export type { Circle, Compound, Point, Polygon, Rect, Segment, Shape } from './shapes.ts';
