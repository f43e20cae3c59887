// The public face of `inkhop/collision`. The rules it keeps are in docs/collision.md.
export type { Vec } from '../vec.ts';
export type { Bounds } from './bounds.ts';
export { cast } from './cast.ts';
export type { Contact, Filter, Side } from './contact.ts';
export { circle, compound, place, point, polygon, rect, segment, translate } from './frozen-shapes.ts';
export { overlaps } from './overlaps.ts';
export { pose, type Pose } from './pose.ts';
export { castPosed, overlapsPosed, posed, push, type Posed, type Push } from './posed.ts';
export type { Circle, Compound, Point, Polygon, Rect, Segment, Shape } from './shapes.ts';
