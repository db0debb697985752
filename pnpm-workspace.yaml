packages:
  - apps/*
  - packages/*

catalog:
  comlink: ^4.4.0
  koota: 0.6.6
  # 19.3 adds 8 kB to every page, for view transitions that Parlour does not use.
  react: ~19.2.9
  react-dom: ~19.2.9
  valibot: ~1.6.0
  wouter: ^3.0.0

engineStrict: true
verifyDepsBeforeRun: install

ignoredBuiltDependencies:
  - esbuild

overrides:
  # Later versions need Node 22.
  knip>strip-json-comments: 5.0.3

patchedDependencies:
  # Lingui 5 decodes anything like \u0041 in a finished sentence, which would change a user's own text.
  '@lingui/core@5.9.5': patches/@lingui__core@5.9.5.patch
