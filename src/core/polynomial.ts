// Polynomials over GF(2), as big integers: bit k is the coefficient of t^k. Costs are in 64-bit words.

export type Polynomial = bigint;

/** The degree, or -1 for zero. */
export function degree(polynomial: Polynomial): number {
  const hex = polynomial.toString(16);
  return 4 * (hex.length - 1) + 31 - Math.clz32(Number.parseInt(hex[0], 16));
}

/** The degree of a polynomial that is known to be at most `bound`. O(1) for each step below the bound. */
function degreeUpTo(polynomial: Polynomial, bound: number): number {
  if (polynomial === 0n) return -1;
  let result = bound;
  while (polynomial >> BigInt(result) === 0n) result--;
  return result;
}

/** O(the quotient's degree x words). */
export function divide(dividend: Polynomial, divisor: Polynomial): { quotient: Polynomial; remainder: Polynomial } {
  const divisorDegree = degree(divisor);
  if (divisorDegree === 0) return { quotient: dividend, remainder: 0n };
  let remainder = dividend;
  let digits = "0b0";
  for (let top = degree(dividend); top >= divisorDegree; top--) {
    const fits = remainder >> BigInt(top) !== 0n;
    if (fits) remainder ^= divisor << BigInt(top - divisorDegree);
    digits += fits ? "1" : "0";
  }
  return { quotient: BigInt(digits), remainder };
}

/** The greatest common divisor, and a `factor` with factor x value = gcd (mod modulus). O(degree x words). */
export function extendedGcd(value: Polynomial, modulus: Polynomial): { gcd: Polynomial; factor: Polynomial } {
  // Throughout, factor x value = remainder (mod modulus) for both.
  let high = { remainder: modulus, factor: 0n, degree: degree(modulus) };
  let low = { remainder: value, factor: 1n, degree: degree(value) };
  while (low.degree >= 0) {
    while (high.degree >= low.degree) {
      const shift = BigInt(high.degree - low.degree);
      high.remainder ^= low.remainder << shift;
      high.factor ^= low.factor << shift;
      high.degree = degreeUpTo(high.remainder, high.degree - 1);
    }
    [high, low] = [low, high];
  }
  return { gcd: high.remainder, factor: high.factor };
}
