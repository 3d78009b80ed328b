export interface PathForm {
  /** With "{}" for each parameter. */
  shape: string;
  params: string[];
}

/** OpenAPI has no optional segments, so a pattern is written once for each form that it takes, shortest first. */
export function pathForms(pattern: string): PathForm[] {
  let forms: PathForm[] = [{ shape: '', params: [] }];
  for (const segment of pattern.split('/').slice(1)) {
    const [, param] = /^:(\w+)/.exec(segment) ?? [];
    const longer = forms.map(({ shape, params }) =>
      param ? { shape: `${shape}/{}`, params: [...params, param] } : { shape: `${shape}/${segment}`, params },
    );
    forms = param && segment.endsWith('?') ? [...forms, ...longer] : longer;
  }
  // Of two optional parameters in a row, a single value fills the first.
  return forms.filter(({ shape }, index) => forms.findIndex((other) => other.shape === shape) === index);
}
