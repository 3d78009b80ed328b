import { currencyDecimals } from '@dashloom/core/api';

/** Tax rates count to a ten-thousandth of a percent, so this is 100%. */
const WHOLE = 1_000_000n;

const withRate = (percent: number): bigint => WHOLE + BigInt(Math.round(percent * 10_000));

/** Rounds half up. */
const scaled = (minor: number, times: bigint, over: bigint): number =>
  Number((BigInt(minor) * times * 2n + over) / (over * 2n));

/** Arithmetic on a currency's amounts. It is all done in whole numbers of the smallest unit. */
export class Money {
  private readonly unit: number;

  constructor(currency: string) {
    this.unit = 10 ** currencyDecimals(currency);
  }

  toMinor(amount: number): number {
    // 1.005 * 100 is a hair under 100.5.
    return Math.round(Number((amount * this.unit).toPrecision(15)));
  }

  fromMinor(minor: number): number {
    return minor / this.unit;
  }

  round(amount: number): number {
    return this.fromMinor(this.toMinor(amount));
  }

  sum(amounts: number[]): number {
    return this.fromMinor(amounts.reduce((total, amount) => total + this.toMinor(amount), 0));
  }

  times(amount: number, quantity: number): number {
    return this.fromMinor(this.toMinor(amount) * quantity);
  }

  withTax(amount: number, percent: number): number {
    return this.fromMinor(scaled(this.toMinor(amount), withRate(percent), WHOLE));
  }

  withoutTax(amount: number, percent: number): number {
    return this.fromMinor(scaled(this.toMinor(amount), WHOLE, withRate(percent)));
  }
}
