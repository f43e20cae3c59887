import { PALETTE } from './palette.ts';
import { icon } from './pen.ts';

export const BIN = icon((pen) => {
  pen.shape('M-13 -9 H13 L10 19 H-10 Z', PALETTE.grid, { shade: 3, line: 2.6 });
  pen.line('M-5 -2 L-4 13 M5 -2 L4 13', { line: 2 });
  pen.line('M-5 -15 Q0 -24 5 -15', { line: 2.4 });
  pen.shape('M-17 -15 H17 V-9 H-17 Z', PALETTE.red, { line: 2.4 });
});
