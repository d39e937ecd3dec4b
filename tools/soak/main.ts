import { countOptions } from "../confined/options.ts";
import { APPS } from "../confined/server.ts";
import { MAX_GROWTH_MB, soak } from "./soak.ts";

const { calls } = countOptions({ calls: 200_000 });
for (const app of APPS) {
  const { samples, growthMb } = await soak(app, calls);
  console.log(`${app}: ${calls} calls; memory in use changed by ${growthMb.toFixed(1)} MB after warm-up`);
  console.log(`  in use, MB:   ${samples.map(({ usedMb }) => usedMb.toFixed(1)).join(" ")}`);
  console.log(`  resident, MB: ${samples.map(({ residentMb }) => residentMb.toFixed(0)).join(" ")}`);
  if (growthMb > MAX_GROWTH_MB) process.exitCode = 1;
}
