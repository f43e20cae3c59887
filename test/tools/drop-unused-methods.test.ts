import { expect, it } from 'vitest';
import { withoutUnusedMethods } from '../../tools/drop-unused-methods.ts';

it('keeps the methods that can be reached by name, from here or another chunk, and drops the rest', () => {
  const code = `class A {
    constructor() { this.fromConstructor(); }
    fromConstructor() { this.chained(); }
    chained() {}
    get destructured() {}
    quoted() {}
    elsewhere() {}
    toString() {}
    dead() { this.onlyFromDead(); }
    onlyFromDead() { this.dead(); }
  }
  const { destructured } = new A();
  new A()['quoted']();`;
  const kept = withoutUnusedMethods(code, ['a.elsewhere()']).match(/\w+(?=\(\) \{)/g);
  expect(kept).toEqual([
    'constructor',
    'fromConstructor',
    'chained',
    'destructured',
    'quoted',
    'elsewhere',
    'toString',
  ]);
});
