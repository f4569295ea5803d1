extends:
  - recommended-strict
rules:
  info-license: off # the project has none
