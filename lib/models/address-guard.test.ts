import { expect, test } from "vitest";
import { isAllowedHost, isPublicAddress, resolvePublic } from "./address-guard";

// Ranges are from IANA's special-purpose address registries. Nothing here opens a socket.
test.each(
  `0.0.0.0 10.1.2.3 100.64.0.1 127.8.8.8 169.254.1.1 172.16.0.1 172.31.255.255 192.0.0.8 192.0.2.1 192.168.1.1
   198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 ::7f00:1 ::ffff:10.0.0.1 ::ffff:7f00:1 64:ff9b::a00:1
   2001::1 2001:db8::1 2002:a00:1:: fc00::1 fd12::1 fe80::1 fe80::1%eth0 fec0::1 ff02::1 0x7f.1 nonsense`.split(
    /\s+/,
  ),
)("%s is not public", (address) => {
  expect(isPublicAddress(address)).toBe(false);
});

test.each(["11.0.0.1", "172.32.0.1", "2a00::1", "::ffff:11.0.0.1"])("%s is public", (address) => {
  expect(isPublicAddress(address)).toBe(true);
});

test("one private DNS answer refuses the host, without naming the address", async () => {
  const answers = [{ address: "11.0.0.1", family: 4 }];
  expect(await resolvePublic("api.example.com", async () => answers)).toEqual(answers);
  const mixed = [...answers, { address: "10.0.0.7", family: 4 }];
  const { fault } = await resolvePublic("api.example.com", async () => mixed).catch((error) => error);
  expect(fault.kind).toBe("address_refused");
  expect(JSON.stringify(fault)).not.toContain("10.0.0.7");
});

test.each([
  ["http://gpu:8000", "GPU", true],
  ["http://gpu:8000", "gpu:8000", true],
  ["http://gpu", "gpu:80", true],
  ["https://gpu", "gpu:443", true],
  ["http://[::1]:8000", "[0:0::1]:8000", true],
  ["http://[::1]:8000", "[::1]", true],
  ["http://gpu:8001", "gpu:8000", false],
  ["https://gpu", "gpu:80", false],
  ["http://gpu.example.com", "gpu", false],
  ["http://a.gpu", "gpu", false],
])("%s under the entry %s: %s", (url, entry, allowed) => {
  expect(isAllowedHost(new URL(url), [entry])).toBe(allowed);
});
