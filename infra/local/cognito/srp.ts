import { createHash, createHmac, getDiffieHellman, hkdfSync, randomBytes } from 'node:crypto';

const toNumber = (bytes: Buffer) => BigInt(`0x${bytes.toString('hex')}`);

/** Cognito hashes a number as Java writes it: big-endian, with a zero in front if the top bit is set. */
function toBytes(number: bigint) {
  const hex = number.toString(16);
  const whole = hex.length % 2 === 1 ? `0${hex}` : hex;
  return Buffer.from(/^[89a-f]/.test(whole) ? `00${whole}` : whole, 'hex');
}

const hash = (...parts: Buffer[]) => createHash('sha256').update(Buffer.concat(parts)).digest();

const N = toNumber(getDiffieHellman('modp15').getPrime());
const g = 2n;
const k = toNumber(hash(toBytes(N), toBytes(g)));

function power(base: bigint, exponent: bigint) {
  let result = 1n;
  for (const bit of exponent.toString(2)) {
    result = (result * result) % N;
    if (bit === '1') result = (result * base) % N;
  }
  return result;
}

/** In hexadecimal. The password itself is not stored. */
export interface Verifier {
  salt: string;
  value: string;
}

/** Reuses an earlier verifier's salt, if given, so that the two can be compared. */
export function makeVerifier(
  poolName: string,
  userId: string,
  password: string,
  earlier?: Verifier,
): Verifier {
  const salt = earlier ? BigInt(`0x${earlier.salt}`) : toNumber(randomBytes(16));
  const x = toNumber(hash(toBytes(salt), hash(Buffer.from(`${poolName}${userId}:${password}`))));
  return { salt: salt.toString(16), value: power(g, x).toString(16) };
}

/** The server's half of SRP-6a, as Cognito varies it: its public value, and a check of the client's proof. */
export function challenge(verifier: Verifier, clientPublic: string) {
  const A = BigInt(`0x${clientPublic}`);
  const v = BigInt(`0x${verifier.value}`);
  const b = toNumber(randomBytes(32));
  const B = (k * v + power(g, b)) % N;

  function proves(signature: string, signed: Buffer) {
    // With A a multiple of N the shared secret is zero, whatever the password.
    if (A % N === 0n) return false;
    const u = toNumber(hash(toBytes(A), toBytes(B)));
    const secret = power((A * power(v, u)) % N, b);
    const key = Buffer.from(hkdfSync('sha256', toBytes(secret), toBytes(u), 'Caldera Derived Key', 16));
    return createHmac('sha256', key).update(signed).digest('base64') === signature;
  }

  return { serverPublic: B.toString(16), proves };
}
