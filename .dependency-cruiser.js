export default {
  forbidden: [
    {
      name: 'no-circles',
      comment: 'Imports that load code, at once or on demand, never lead back to where they began.',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
    {
      name: 'no-app',
      comment:
        'A screen is given the services that it needs. Only the entry point and its two helpers know the app.',
      severity: 'error',
      from: { pathNot: '^src/(main|ui/shell/offline|ui/debug/debug)\\.ts$' },
      to: { path: '^src/ui/shell/app\\.ts$' },
    },
    {
      name: 'no-server-in-page',
      severity: 'error',
      from: { pathNot: '^src/(server|cli)' },
      to: { path: '^src/server/' },
    },
    {
      name: 'no-page-in-server',
      severity: 'error',
      from: { path: '^src/server/' },
      to: { path: '^src/(ui|engine/(render|host))/' },
    },
    {
      name: 'no-tests-or-tools',
      severity: 'error',
      from: { path: '^(src|assets)/' },
      to: { path: '^(test|tools)/' },
    },
  ],
  options: { tsPreCompilationDeps: true, exclude: 'node_modules' },
};
