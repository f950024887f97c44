import type { Table } from "./callers";
import { CALIBRATION_CSV, REPORTED_CSV } from "./marked-packs";

/** Rows for the actions.ts of a folder: each action's name without "Action", and its form's fields. */
const at = (folder: string, forms: Record<string, object>) =>
  Object.entries(forms).map(([name, form]): [string, object] => [`${name}Action ${folder}`, form]);

const ACCOUNT = { email: "{newEmail}", password: "a long enough password", name: "Newcomer" };
const ENDPOINT = {
  name: "Plain",
  api: "openai_chat",
  base_url: "{baseUrl}",
  model: "plain",
  max_output_tokens: 1000,
  max_concurrency: 4,
  timeout_seconds: 60,
};
const SPLIT = { slug: "{slug}", split: "main" };
const REASON = { reason: "A reason." };
const [RUN, PUBLISHED, BATCH] = [{ id: "{run}" }, { id: "{published}" }, { id: "{batch}" }];

export const ACTION_TABLE: Table = {
  anyone: [
    ...at("app/(people)/sign-in", {
      signIn: ACCOUNT,
      signInWithProvider: { provider: "github" },
      signOut: {},
    }),
    // The link is the permission. A password that is too short leaves it unused.
    ...at("app/(people)/setup/[secret]", { completeSetup: { secret: "{setup}", password: "short" } }),
    ...at("app/(people)/reset/[secret]", { resetPassword: { secret: "{reset}", password: "short" } }),
    ...at("app/(people)/invitation/[secret]", {
      signUpInvited: { secret: "{invitation}", password: "short" },
    }),
    ...at("app/(people)/sign-up", { signUp: { ...ACCOUNT, organization: "Lab of {newEmail}" } }),
  ],
  members: [
    ...at("app/(people)/account", {
      renameUser: { name: "Renamed" },
      changePassword: { current_password: "not the password", new_password: "short" },
      endOtherSessions: {},
      disconnectIdentity: { provider: "{newProvider}" },
    }),
    ...at("app/(people)/account/tokens", { createToken: { name: "New" } }),
    ...at("app/(people)/account/organization", {
      createInvitation: {},
      createOrganization: { organization: "Lab of {newEmail}" },
    }),
    ...at("app/(people)/invitation/[secret]", { acceptInvitation: { secret: "{newOtherInvitation}" } }),
    ...at("app/dashboard/webhooks", { createWebhook: { url: "{baseUrl}/hook", events: "run.published" } }),
    ...at("app/endpoints", { createEndpoint: ENDPOINT }),
  ],
  managers: [
    ...at("app/runs/[id]", { pause: RUN, resume: RUN, forfeit: RUN, cancel: PUBLISHED }),
    ...at("app/admin/runs/[id]", { resume: RUN }),
    ...at("app/(people)/account/tokens", { revokeToken: { id: "{newToken}" } }),
    ...at("app/(people)/account/organization", {
      removeMember: { organization_id: "{organization}", user_id: "{newMember}" },
    }),
  ],
  owner: [
    ...at("app/(people)/account/organization", {
      withdrawInvitation: { id: "{newInvitationId}" },
      switchOrganization: { id: "{organization}" },
    }),
    ...at("app/dashboard/webhooks", {
      testWebhook: { id: "{newWebhook}" },
      deleteWebhook: { id: "{newWebhook}" },
    }),
    ...at("app/endpoints", {
      updateEndpoint: { id: "{endpoint}", ...ENDPOINT },
      preflight: { id: "{endpoint}" },
      deleteKey: { id: "{endpoint}" },
      deleteHeaders: { id: "{endpoint}" },
    }),
    ...at("app/submit", {
      submit: { target: "{slug}/main", endpoint: "{endpoint}", modes: "text", protocols: "full_problem" },
    }),
  ],
  maintainers: [
    ...at("app", { installExample: {} }),
    // Its members lost the right when the name first stood beside a run.
    ...at("app/(people)/account/organization", {
      renameOrganization: { id: "{organization}", organization: "Renamed Lab" },
    }),
    ...at("app/admin/adjudication", {
      rule: { run: "{run}", sub_id: "P1-1", mode: "text", protocol: "full_problem", score: 0, ...REASON },
    }),
    ...at("app/admin/benchmarks/[slug]", {
      setGrading: { ...SPLIT, judges: "{judge}", reader: "{reader}" },
      updateSplit: { ...SPLIT, deadline_hours: 48 },
      renameBenchmark: { ...SPLIT, title: "Open" },
      setDefaultBoard: { benchmark: "{slug}" },
    }),
    ...at("app/admin/benchmarks/[slug]/judge", {
      startRegrade: SPLIT,
      switch: BATCH,
      resume: BATCH,
      cancel: BATCH,
      startControls: { ...SPLIT, sample: 1 },
      drawSample: SPLIT,
      upload: { ...SPLIT, file: CALIBRATION_CSV },
    }),
    ...at("app/admin/benchmarks/[slug]/judge/[id]", {
      grade: { id: "{calibration}", at: 2, score: 0 },
      withdraw: { id: "{newCalibration}", benchmark: "{slug}", ...REASON },
    }),
    ...at("app/admin/benchmarks/[slug]/oracle", {
      writeOracleResult: { ...SPLIT, sub_id: "P1-1", text: "Cools." },
    }),
    ...at("app/admin/benchmarks/[slug]/retrieval", {
      setGenerator: { slug: "{corpus}" },
      grantExport: { slug: "{corpus}", split: "main", organization: "{otherOrganization}" },
    }),
    ...at("app/admin/benchmarks/[slug]/tags", {
      nameTags: { ...SPLIT, "names.1.1": "Warmth" },
      assignTags: { ...SPLIT, "tags.P1-1": "2.4" },
    }),
    ...at("app/admin/limits", {
      setQuota: { organization: "{organization}", period_days: 30 },
      removeQuota: { organization: "{organization}" },
      setJudgeCap: {},
    }),
    ...at("app/admin/people", {
      setRole: { id: "{user}", role: "vendor" },
      suspendUser: { id: "{user}" },
      issueResetLink: { email: "vendor@example.com" },
      setStanding: { id: "{organization}", verified: true },
      suspendOrganization: { id: "{organization}" },
    }),
    ...at("app/admin/reported", {
      import: { benchmark: "{slug}", title: "More scores", credit: "Nobody", file: REPORTED_CSV },
      hide: { id: "{newReported}", hidden: true },
      delete: { id: "{newReported}" },
    }),
    ...at("app/admin/runs/[id]", {
      admit: PUBLISHED,
      publish: PUBLISHED,
      reject: { ...PUBLISHED, ...REASON },
      retract: { ...RUN, ...REASON },
      checkPrivately: { id: "{heldRun}" },
    }),
  ],
};
