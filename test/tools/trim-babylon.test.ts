import { expect, it } from 'vitest';
import { trimmed } from '../../tools/build/babylon.ts';
import { onlyReachable } from '../../tools/build/reachable.ts';
import { undecorated } from '../../tools/build/undecorated.ts';

const NOTHING = /^$/;
const functionsIn = (code) => code.match(/\w+(?=\(\) \{)/g).filter((name) => name !== 'leftOut');
const run = (code) => import(`data:text/javascript,${encodeURIComponent(code)}`);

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
  expect(functionsIn(onlyReachable(code, ['elsewhere'], NOTHING)).join(' ')).toBe(
    'constructor fromConstructor chained destructured quoted elsewhere toString',
  );
});

it('drops the functions, classes and added members that only dropped code names', () => {
  const code = `function helper() {}
  function deadHelper() {}
  var Dead = class { used() { deadHelper(); } };
  var Live = class { used() { helper(); Live.setting(); } unused() { new Dead(); } };
  Live.setting = function setting() {};
  Live.unread = function unread() {};
  function register() { Live.prototype.added = function added() {}; Live.prototype.idle = function idle() {}; }
  export { Live, register };`;
  expect(functionsIn(onlyReachable(code, ['used', 'added'], NOTHING)).join(' ')).toBe(
    'helper used setting register added',
  );
});

it('makes a feature that is left out throw, and drops what only it reached', async () => {
  const code = trimmed(
    'function write() { return "written"; } var Mesh = class { serialize() { return write(); } }; export { Mesh };',
    ['mesh.serialize()'],
  );
  expect(code).not.toContain('written');
  const { Mesh } = await run(code);
  expect(() => new Mesh().serialize()).toThrow('left-out.ts');
});

it('shortens private names, but for those that are quoted or used in another chunk', async () => {
  const code = trimmed(
    `var A = class { constructor() { this._inner = 1; this._quoted = 2; this._shared = this._inner + 2; } };
    var key = "_quoted";
    export { A, key };`,
    ['a._shared'],
  );
  expect(code).not.toContain('_inner');
  const { A, key } = await run(code);
  expect([new A()[key], new A()._shared]).toEqual([2, 3]);
});

it('leaves a private method its name where another chunk overrides it', async () => {
  const code = trimmed('var A = class { draw() { return this._draw(); } _draw() {} }; export { A };', [
    'class B extends A { _draw() {} } new B().draw();',
  ]);
  const { A } = await run(code);
  class B extends A {
    _draw = () => 'drawn';
  }
  expect(new B().draw()).toBe('drawn');
});

it('strips the decorators that do nothing in a browser, and refuses any other', () => {
  const compiled = (decorator) => `_x_decorators = [${decorator}];
    __esDecorate(null, null, _x_decorators, { name: "x" });
    this.x = __runInitializers(this, _x_initializers, 5);
    this.y = (__runInitializers(this, _x_extraInitializers), 6);
    return this;`;
  const inFunction = (decorator) => `(function () { ${compiled(decorator)} })`;
  expect(new Function(`return ${undecorated(inFunction('serialize()'))}`)().call({})).toEqual({ x: 5, y: 6 });
  expect(() => undecorated(inFunction('expandToProperty("dirty")'))).toThrow('expandToProperty');
});
