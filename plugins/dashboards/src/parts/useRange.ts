import { useAddressParams } from '@dashloom/core';

export interface Range<Value extends string> {
  value: Value;
  choices: readonly Value[];
  choose: (value: Value) => void;
}

/** A widget's choice of period, kept in the address. The usual one leaves no trace there. */
export function useRange<Value extends string>(
  param: string,
  choices: readonly Value[],
  usual: NoInfer<Value>,
): Range<Value> {
  const [params, change] = useAddressParams();
  return {
    value: choices.find((choice) => choice === params.get(param)) ?? usual,
    choices,
    choose: (value) => change({ [param]: value === usual ? undefined : value }, { replace: true }),
  };
}
