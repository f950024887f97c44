-- CreateEnum
CREATE TYPE "BenchmarkKind" AS ENUM ('rubric', 'suite', 'retrieval');

-- CreateEnum
CREATE TYPE "Visibility" AS ENUM ('public', 'held_out', 'private');

-- CreateEnum
CREATE TYPE "WireFormat" AS ENUM ('openai_chat', 'openai_responses', 'anthropic', 'gemini', 'retriever');

-- CreateEnum
CREATE TYPE "TokenCapName" AS ENUM ('max_tokens', 'max_completion_tokens');

-- CreateEnum
CREATE TYPE "BatchKind" AS ENUM ('regrade', 'controls');

-- CreateEnum
CREATE TYPE "BatchStatus" AS ENUM ('running', 'paused', 'finished', 'cancelled');

-- CreateEnum
CREATE TYPE "Role" AS ENUM ('vendor', 'maintainer');

-- CreateEnum
CREATE TYPE "LinkPurpose" AS ENUM ('setup', 'invitation', 'password_reset');

-- CreateEnum
CREATE TYPE "RulingKind" AS ENUM ('forfeit', 'override', 'confirmation');

-- CreateEnum
CREATE TYPE "RankingSource" AS ENUM ('endpoint', 'run_file', 'baseline');

-- CreateEnum
CREATE TYPE "RunStatus" AS ENUM ('awaiting_admission', 'queued', 'running', 'paused', 'completed', 'cancelled');

-- CreateEnum
CREATE TYPE "Review" AS ENUM ('pending', 'published', 'rejected', 'retracted');

-- CreateEnum
CREATE TYPE "Party" AS ENUM ('endpoint', 'judge', 'reader', 'retriever', 'generator', 'platform');

-- CreateEnum
CREATE TYPE "Outcome" AS ENUM ('answered', 'truncated', 'refused', 'empty', 'too_long', 'forfeited');

-- CreateEnum
CREATE TYPE "ExposureKind" AS ENUM ('gold_result', 'private_question');

-- CreateTable
CREATE TABLE "Benchmark" (
    "id" TEXT NOT NULL,
    "slug" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "kind" "BenchmarkKind" NOT NULL,
    "example" BOOLEAN NOT NULL DEFAULT false,
    "judgeRevisionIds" TEXT[],
    "generatorRevisionId" TEXT,
    "readerRevisionId" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Benchmark_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Split" (
    "id" TEXT NOT NULL,
    "benchmarkId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "visibility" "Visibility" NOT NULL,
    "open" BOOLEAN NOT NULL DEFAULT true,
    "deadlineHours" DOUBLE PRECISION NOT NULL DEFAULT 48,
    "currentQuestionSetId" TEXT,

    CONSTRAINT "Split_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "QuestionSet" (
    "id" TEXT NOT NULL,
    "splitId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "hash" TEXT NOT NULL,
    "problemCount" INTEGER NOT NULL,
    "subquestionCount" INTEGER NOT NULL,
    "keyedCount" INTEGER NOT NULL DEFAULT 0,
    "marks" DOUBLE PRECISION NOT NULL,
    "figureCount" INTEGER NOT NULL,
    "missingImages" INTEGER NOT NULL,
    "missingDescriptions" INTEGER NOT NULL,
    "frame" JSONB NOT NULL DEFAULT '{}',
    "labels" JSONB NOT NULL DEFAULT '{}',
    "currentAnswerKeyId" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "QuestionSet_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Problem" (
    "questionSetId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "problemId" TEXT NOT NULL,
    "content" JSONB NOT NULL,

    CONSTRAINT "Problem_pkey" PRIMARY KEY ("questionSetId","position")
);

-- CreateTable
CREATE TABLE "AnswerKey" (
    "id" TEXT NOT NULL,
    "questionSetId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "hash" TEXT NOT NULL,
    "content" JSONB NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "AnswerKey_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "WrittenOracleResult" (
    "questionSetId" TEXT NOT NULL,
    "subId" TEXT NOT NULL,
    "text" TEXT NOT NULL,

    CONSTRAINT "WrittenOracleResult_pkey" PRIMARY KEY ("questionSetId","subId")
);

-- CreateTable
CREATE TABLE "Image" (
    "hash" TEXT NOT NULL,
    "mediaType" TEXT NOT NULL,
    "width" INTEGER NOT NULL,
    "height" INTEGER NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "Image_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "SubquestionTags" (
    "splitId" TEXT NOT NULL,
    "subId" TEXT NOT NULL,
    "tags" TEXT[],
    "edited" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "SubquestionTags_pkey" PRIMARY KEY ("splitId","subId")
);

-- CreateTable
CREATE TABLE "TagName" (
    "benchmarkId" TEXT NOT NULL,
    "tag" TEXT NOT NULL,
    "name" TEXT NOT NULL,

    CONSTRAINT "TagName_pkey" PRIMARY KEY ("benchmarkId","tag")
);

-- CreateTable
CREATE TABLE "Endpoint" (
    "id" TEXT NOT NULL,
    "organizationId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "maxConcurrency" INTEGER NOT NULL,
    "requestsPerMinute" INTEGER,
    "timeoutSeconds" INTEGER NOT NULL,
    "inputPrice" DOUBLE PRECISION,
    "outputPrice" DOUBLE PRECISION,
    "releaseDate" DATE,
    "link" TEXT,
    "openWeights" BOOLEAN,
    "ownModel" BOOLEAN NOT NULL DEFAULT false,
    "simulated" BOOLEAN NOT NULL DEFAULT false,
    "tokenCapName" "TokenCapName" NOT NULL DEFAULT 'max_tokens',
    "jsonMode" BOOLEAN NOT NULL DEFAULT true,
    "preflight" JSONB,
    "throttledTo" DOUBLE PRECISION,
    "failingTasks" INTEGER NOT NULL DEFAULT 0,
    "holds" INTEGER NOT NULL DEFAULT 0,
    "heldUntil" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Endpoint_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "EndpointRevision" (
    "id" TEXT NOT NULL,
    "endpointId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "api" "WireFormat" NOT NULL,
    "baseUrl" TEXT NOT NULL,
    "model" TEXT NOT NULL,
    "vision" BOOLEAN NOT NULL,
    "maxOutputTokens" INTEGER NOT NULL,
    "temperature" DOUBLE PRECISION,
    "extraBody" JSONB NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "EndpointRevision_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "EndpointCredential" (
    "endpointId" TEXT NOT NULL,
    "baseUrl" TEXT NOT NULL,
    "sealedKey" TEXT,
    "sealedHeaders" TEXT,

    CONSTRAINT "EndpointCredential_pkey" PRIMARY KEY ("endpointId","baseUrl")
);

-- CreateTable
CREATE TABLE "Batch" (
    "id" TEXT NOT NULL,
    "kind" "BatchKind" NOT NULL,
    "gradingId" TEXT NOT NULL,
    "status" "BatchStatus" NOT NULL DEFAULT 'running',
    "pause" JSONB,
    "resumes" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "endedAt" TIMESTAMPTZ(3),
    "sweptAt" TIMESTAMPTZ(3),

    CONSTRAINT "Batch_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "BatchRun" (
    "batchId" TEXT NOT NULL,
    "runId" TEXT NOT NULL,
    "scoring" JSONB,

    CONSTRAINT "BatchRun_pkey" PRIMARY KEY ("batchId","runId")
);

-- CreateTable
CREATE TABLE "BatchTask" (
    "batchId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "subId" TEXT NOT NULL,
    "judge" INTEGER NOT NULL,
    "runId" TEXT,
    "turnKeys" TEXT[],
    "control" TEXT,
    "answer" TEXT,
    "verdict" JSONB,
    "done" BOOLEAN NOT NULL DEFAULT false,
    "simulated" BOOLEAN NOT NULL DEFAULT false,
    "setback" JSONB,
    "givenUp" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "BatchTask_pkey" PRIMARY KEY ("batchId","key")
);

-- CreateTable
CREATE TABLE "Calibration" (
    "id" TEXT NOT NULL,
    "benchmarkId" TEXT NOT NULL,
    "judgeRevisionIds" TEXT[],
    "promptVersion" INTEGER NOT NULL,
    "gradingId" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "withdrawnAt" TIMESTAMPTZ(3),

    CONSTRAINT "Calibration_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CalibrationRow" (
    "calibrationId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "item" TEXT NOT NULL,
    "group" TEXT NOT NULL,
    "turnKey" TEXT,
    "maxScore" DOUBLE PRECISION NOT NULL,
    "judgeScore" DOUBLE PRECISION NOT NULL,
    "expertScore" DOUBLE PRECISION,

    CONSTRAINT "CalibrationRow_pkey" PRIMARY KEY ("calibrationId","position")
);

-- CreateTable
CREATE TABLE "User" (
    "id" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "passwordHash" TEXT,
    "role" "Role" NOT NULL DEFAULT 'vendor',
    "sessionEpoch" INTEGER NOT NULL DEFAULT 0,
    "suspendedAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "User_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Identity" (
    "provider" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "userId" TEXT NOT NULL,

    CONSTRAINT "Identity_pkey" PRIMARY KEY ("provider","subject")
);

-- CreateTable
CREATE TABLE "Organization" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "slug" TEXT NOT NULL,
    "verified" BOOLEAN NOT NULL DEFAULT false,
    "trusted" BOOLEAN NOT NULL DEFAULT false,
    "suspendedAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Organization_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Membership" (
    "userId" TEXT NOT NULL,
    "organizationId" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Membership_pkey" PRIMARY KEY ("userId","organizationId")
);

-- CreateTable
CREATE TABLE "ApiToken" (
    "id" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "hint" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "organizationId" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "lastUsedAt" TIMESTAMPTZ(3),
    "revokedAt" TIMESTAMPTZ(3),

    CONSTRAINT "ApiToken_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "OneTimeLink" (
    "id" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "purpose" "LinkPurpose" NOT NULL,
    "subjectId" TEXT,
    "issuerId" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,
    "usedAt" TIMESTAMPTZ(3),

    CONSTRAINT "OneTimeLink_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ReportedTable" (
    "id" TEXT NOT NULL,
    "benchmark" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "content" JSONB NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "ReportedTable_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "HiddenReportedTable" (
    "id" TEXT NOT NULL,

    CONSTRAINT "HiddenReportedTable_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Grading" (
    "id" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "answerKeyId" TEXT NOT NULL,
    "judgeRevisionIds" TEXT[],
    "promptVersion" INTEGER NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Grading_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Verdict" (
    "runId" TEXT NOT NULL,
    "gradingId" TEXT NOT NULL,
    "turnKey" TEXT NOT NULL,
    "subId" TEXT NOT NULL,
    "judge" INTEGER NOT NULL,
    "score" DOUBLE PRECISION NOT NULL,
    "content" JSONB NOT NULL,
    "flags" TEXT[],
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Verdict_pkey" PRIMARY KEY ("runId","gradingId","turnKey","subId","judge")
);

-- CreateTable
CREATE TABLE "Ruling" (
    "runId" TEXT NOT NULL,
    "gradingId" TEXT NOT NULL,
    "turnKey" TEXT NOT NULL,
    "subId" TEXT NOT NULL,
    "kind" "RulingKind" NOT NULL,
    "score" DOUBLE PRECISION NOT NULL,
    "reason" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Ruling_pkey" PRIMARY KEY ("runId","gradingId","turnKey","subId")
);

-- CreateTable
CREATE TABLE "Scoring" (
    "runId" TEXT NOT NULL,
    "gradingId" TEXT NOT NULL,
    "seed" TEXT NOT NULL,
    "gaps" JSONB NOT NULL,
    "probe" JSONB,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Scoring_pkey" PRIMARY KEY ("runId","gradingId")
);

-- CreateTable
CREATE TABLE "CellScore" (
    "runId" TEXT NOT NULL,
    "gradingId" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "protocol" TEXT NOT NULL,
    "score" DOUBLE PRECISION NOT NULL,
    "ciLow" DOUBLE PRECISION,
    "ciHigh" DOUBLE PRECISION,
    "points" DOUBLE PRECISION NOT NULL,
    "marks" DOUBLE PRECISION NOT NULL,
    "cost" DOUBLE PRECISION,
    "byProblem" DOUBLE PRECISION[],
    "byItem" DOUBLE PRECISION[],
    "detail" JSONB NOT NULL,
    "boardId" TEXT NOT NULL,

    CONSTRAINT "CellScore_pkey" PRIMARY KEY ("runId","gradingId","mode","protocol")
);

-- CreateTable
CREATE TABLE "Board" (
    "id" TEXT NOT NULL,
    "gradingId" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "promptVersion" INTEGER NOT NULL,
    "readerRevisionId" TEXT,
    "generatorRevisionId" TEXT,
    "edition" INTEGER NOT NULL DEFAULT 0,
    "rankedEdition" INTEGER NOT NULL DEFAULT 0,
    "ranks" JSONB NOT NULL DEFAULT '{}',
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Board_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Grouping" (
    "questionSetId" TEXT NOT NULL,
    "basis" TEXT NOT NULL,
    "groups" JSONB NOT NULL,
    "shownBefore" JSONB NOT NULL,

    CONSTRAINT "Grouping_pkey" PRIMARY KEY ("questionSetId")
);

-- CreateTable
CREATE TABLE "Diagnosis" (
    "runId" TEXT NOT NULL,
    "basis" TEXT NOT NULL,
    "cells" JSONB NOT NULL,

    CONSTRAINT "Diagnosis_pkey" PRIMARY KEY ("runId")
);

-- CreateTable
CREATE TABLE "Document" (
    "questionSetId" TEXT NOT NULL,
    "documentId" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "textHash" TEXT,
    "imageHash" TEXT,

    CONSTRAINT "Document_pkey" PRIMARY KEY ("questionSetId","documentId")
);

-- CreateTable
CREATE TABLE "Passage" (
    "hash" TEXT NOT NULL,
    "text" TEXT NOT NULL,

    CONSTRAINT "Passage_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "Ranking" (
    "runId" TEXT NOT NULL,
    "subId" TEXT NOT NULL,
    "documents" JSONB NOT NULL,
    "unknown" INTEGER NOT NULL DEFAULT 0,
    "firstUnknown" TEXT,
    "forfeited" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Ranking_pkey" PRIMARY KEY ("runId","subId")
);

-- CreateTable
CREATE TABLE "Baseline" (
    "questionSetId" TEXT NOT NULL,
    "rankings" JSONB NOT NULL,

    CONSTRAINT "Baseline_pkey" PRIMARY KEY ("questionSetId")
);

-- CreateTable
CREATE TABLE "QuestionExport" (
    "splitId" TEXT NOT NULL,
    "organizationId" TEXT NOT NULL,
    "grantedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "revokedAt" TIMESTAMPTZ(3),
    "downloads" INTEGER NOT NULL DEFAULT 0,
    "downloadedAt" TIMESTAMPTZ(3),

    CONSTRAINT "QuestionExport_pkey" PRIMARY KEY ("splitId","organizationId")
);

-- CreateTable
CREATE TABLE "Run" (
    "id" TEXT NOT NULL,
    "organizationId" TEXT NOT NULL,
    "byMaintainer" BOOLEAN NOT NULL,
    "name" TEXT NOT NULL,
    "revisionId" TEXT NOT NULL,
    "questionSetId" TEXT NOT NULL,
    "gradingId" TEXT NOT NULL,
    "readerRevisionId" TEXT,
    "promptVersion" INTEGER NOT NULL,
    "modes" TEXT[],
    "protocols" TEXT[],
    "droppedProtocols" TEXT[],
    "droppedModes" TEXT[],
    "evidenceKeyId" TEXT,
    "rankingSource" "RankingSource",
    "retrieverName" TEXT,
    "retrieverRevisionId" TEXT,
    "unknownQuestions" INTEGER NOT NULL DEFAULT 0,
    "awaitsRankings" BOOLEAN NOT NULL DEFAULT false,
    "fixedGenerator" BOOLEAN NOT NULL DEFAULT false,
    "oracleSetHash" TEXT,
    "status" "RunStatus" NOT NULL,
    "review" "Review" NOT NULL DEFAULT 'pending',
    "reviewReason" TEXT,
    "simulated" BOOLEAN NOT NULL DEFAULT false,
    "exposedProblems" INTEGER NOT NULL DEFAULT 0,
    "publishWhenDone" BOOLEAN NOT NULL DEFAULT false,
    "spendingCap" DOUBLE PRECISION,
    "deadlineAt" TIMESTAMPTZ(3),
    "checksRunId" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "committedAt" TIMESTAMPTZ(3),
    "admittedAt" TIMESTAMPTZ(3),
    "startedAt" TIMESTAMPTZ(3),
    "endedAt" TIMESTAMPTZ(3),
    "publishedAt" TIMESTAMPTZ(3),
    "sweptAt" TIMESTAMPTZ(3),

    CONSTRAINT "Run_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "OracleSet" (
    "hash" TEXT NOT NULL,
    "results" JSONB NOT NULL,
    "missing" INTEGER NOT NULL,

    CONSTRAINT "OracleSet_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "Item" (
    "runId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "problemId" TEXT NOT NULL,
    "subId" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "protocol" TEXT NOT NULL,
    "turnKey" TEXT NOT NULL,
    "fullMark" DOUBLE PRECISION NOT NULL,
    "keyed" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Item_pkey" PRIMARY KEY ("runId","position")
);

-- CreateTable
CREATE TABLE "Answer" (
    "runId" TEXT NOT NULL,
    "turnKey" TEXT NOT NULL,
    "outcome" "Outcome" NOT NULL,
    "text" TEXT NOT NULL,
    "judged" BOOLEAN NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Answer_pkey" PRIMARY KEY ("runId","turnKey")
);

-- CreateTable
CREATE TABLE "Reading" (
    "readerRevisionId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "simulated" BOOLEAN NOT NULL,

    CONSTRAINT "Reading_pkey" PRIMARY KEY ("readerRevisionId","key")
);

-- CreateTable
CREATE TABLE "Call" (
    "id" TEXT NOT NULL,
    "runId" TEXT NOT NULL,
    "role" "Party" NOT NULL,
    "taskKey" TEXT NOT NULL,
    "fault" TEXT,
    "inputTokens" INTEGER,
    "outputTokens" INTEGER,
    "cost" DOUBLE PRECISION,
    "charge" DOUBLE PRECISION NOT NULL,
    "latencyMs" INTEGER NOT NULL,
    "reportedModel" TEXT,
    "images" INTEGER NOT NULL,
    "goldResults" INTEGER NOT NULL,
    "simulated" BOOLEAN NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Call_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Setback" (
    "runId" TEXT NOT NULL,
    "taskKey" TEXT NOT NULL,
    "party" "Party" NOT NULL,
    "kind" TEXT NOT NULL,
    "message" TEXT NOT NULL,
    "detail" TEXT,
    "tries" INTEGER NOT NULL,
    "strain" INTEGER NOT NULL,
    "badVerdicts" INTEGER NOT NULL,
    "complaint" TEXT,
    "givenUp" BOOLEAN NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Setback_pkey" PRIMARY KEY ("runId","taskKey")
);

-- CreateTable
CREATE TABLE "Pause" (
    "id" SERIAL NOT NULL,
    "runId" TEXT NOT NULL,
    "party" "Party" NOT NULL,
    "code" TEXT NOT NULL,
    "message" TEXT NOT NULL,
    "advice" TEXT NOT NULL,
    "detail" TEXT,
    "startedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "endedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Pause_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Exposure" (
    "runId" TEXT NOT NULL,
    "problemId" TEXT NOT NULL,
    "kind" "ExposureKind" NOT NULL,
    "benchmarkId" TEXT NOT NULL,
    "organizationId" TEXT NOT NULL,
    "host" TEXT NOT NULL,
    "model" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Exposure_pkey" PRIMARY KEY ("runId","problemId")
);

-- CreateTable
CREATE TABLE "SiteSetting" (
    "key" TEXT NOT NULL,
    "value" JSONB NOT NULL,

    CONSTRAINT "SiteSetting_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "AuditEvent" (
    "id" SERIAL NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "actorId" TEXT,
    "action" TEXT NOT NULL,
    "subjectId" TEXT NOT NULL,
    "detail" JSONB NOT NULL,

    CONSTRAINT "AuditEvent_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RateWindow" (
    "key" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "endsAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "RateWindow_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "WorkerHeartbeat" (
    "id" TEXT NOT NULL,
    "host" TEXT NOT NULL,
    "pid" INTEGER NOT NULL,
    "release" TEXT NOT NULL,
    "callsInFlight" INTEGER NOT NULL,
    "memoryBytes" DOUBLE PRECISION NOT NULL,
    "startedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "seenAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "WorkerHeartbeat_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CallTally" (
    "id" INTEGER NOT NULL,
    "until" TIMESTAMPTZ(3) NOT NULL,
    "groups" JSONB NOT NULL,

    CONSTRAINT "CallTally_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Quota" (
    "scope" TEXT NOT NULL,
    "organizationId" TEXT,
    "splitId" TEXT,
    "cellsPerPeriod" INTEGER,
    "periodDays" INTEGER NOT NULL,
    "cellsAtOnce" INTEGER,

    CONSTRAINT "Quota_pkey" PRIMARY KEY ("scope")
);

-- CreateTable
CREATE TABLE "Webhook" (
    "id" TEXT NOT NULL,
    "organizationId" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "events" TEXT[],
    "sealedSecret" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Webhook_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "WebhookDelivery" (
    "id" TEXT NOT NULL,
    "webhookId" TEXT NOT NULL,
    "event" TEXT NOT NULL,
    "runId" TEXT,
    "body" TEXT NOT NULL,
    "tries" INTEGER NOT NULL DEFAULT 0,
    "dueAt" TIMESTAMPTZ(3),
    "deliveredAt" TIMESTAMPTZ(3),
    "result" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "WebhookDelivery_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Benchmark_slug_key" ON "Benchmark"("slug");

-- CreateIndex
CREATE UNIQUE INDEX "Split_currentQuestionSetId_key" ON "Split"("currentQuestionSetId");

-- CreateIndex
CREATE UNIQUE INDEX "Split_benchmarkId_name_key" ON "Split"("benchmarkId", "name");

-- CreateIndex
CREATE UNIQUE INDEX "QuestionSet_currentAnswerKeyId_key" ON "QuestionSet"("currentAnswerKeyId");

-- CreateIndex
CREATE UNIQUE INDEX "QuestionSet_splitId_version_key" ON "QuestionSet"("splitId", "version");

-- CreateIndex
CREATE UNIQUE INDEX "QuestionSet_splitId_hash_key" ON "QuestionSet"("splitId", "hash");

-- CreateIndex
CREATE UNIQUE INDEX "Problem_questionSetId_problemId_key" ON "Problem"("questionSetId", "problemId");

-- CreateIndex
CREATE UNIQUE INDEX "AnswerKey_questionSetId_version_key" ON "AnswerKey"("questionSetId", "version");

-- CreateIndex
CREATE UNIQUE INDEX "AnswerKey_questionSetId_hash_key" ON "AnswerKey"("questionSetId", "hash");

-- CreateIndex
CREATE INDEX "Endpoint_organizationId_idx" ON "Endpoint"("organizationId");

-- CreateIndex
CREATE UNIQUE INDEX "EndpointRevision_endpointId_number_key" ON "EndpointRevision"("endpointId", "number");

-- CreateIndex
CREATE INDEX "Batch_status_idx" ON "Batch"("status");

-- CreateIndex
CREATE INDEX "BatchTask_batchId_done_key_idx" ON "BatchTask"("batchId", "done", "key");

-- CreateIndex
CREATE UNIQUE INDEX "User_email_key" ON "User"("email");

-- CreateIndex
CREATE UNIQUE INDEX "Organization_slug_key" ON "Organization"("slug");

-- CreateIndex
CREATE UNIQUE INDEX "ApiToken_hash_key" ON "ApiToken"("hash");

-- CreateIndex
CREATE UNIQUE INDEX "OneTimeLink_hash_key" ON "OneTimeLink"("hash");

-- CreateIndex
CREATE UNIQUE INDEX "ReportedTable_benchmark_title_key" ON "ReportedTable"("benchmark", "title");

-- CreateIndex
CREATE UNIQUE INDEX "Grading_hash_key" ON "Grading"("hash");

-- CreateIndex
CREATE INDEX "CellScore_boardId_mode_protocol_idx" ON "CellScore"("boardId", "mode", "protocol");

-- CreateIndex
CREATE INDEX "Board_gradingId_idx" ON "Board"("gradingId");

-- CreateIndex
CREATE UNIQUE INDEX "Run_checksRunId_key" ON "Run"("checksRunId");

-- CreateIndex
CREATE INDEX "Run_status_idx" ON "Run"("status");

-- CreateIndex
CREATE INDEX "Run_organizationId_createdAt_idx" ON "Run"("organizationId", "createdAt");

-- CreateIndex
CREATE INDEX "Run_questionSetId_idx" ON "Run"("questionSetId");

-- CreateIndex
CREATE INDEX "Call_runId_role_idx" ON "Call"("runId", "role");

-- CreateIndex
CREATE INDEX "Call_at_idx" ON "Call"("at");

-- CreateIndex
CREATE INDEX "Pause_runId_idx" ON "Pause"("runId");

-- CreateIndex
CREATE INDEX "Exposure_benchmarkId_organizationId_idx" ON "Exposure"("benchmarkId", "organizationId");

-- CreateIndex
CREATE INDEX "Exposure_benchmarkId_host_model_idx" ON "Exposure"("benchmarkId", "host", "model");

-- CreateIndex
CREATE INDEX "AuditEvent_subjectId_idx" ON "AuditEvent"("subjectId");

-- CreateIndex
CREATE INDEX "AuditEvent_action_id_idx" ON "AuditEvent"("action", "id");

-- CreateIndex
CREATE INDEX "Webhook_organizationId_idx" ON "Webhook"("organizationId");

-- CreateIndex
CREATE INDEX "WebhookDelivery_dueAt_idx" ON "WebhookDelivery"("dueAt");

-- CreateIndex
CREATE INDEX "WebhookDelivery_webhookId_id_idx" ON "WebhookDelivery"("webhookId", "id");

-- AddForeignKey
ALTER TABLE "Benchmark" ADD CONSTRAINT "Benchmark_readerRevisionId_fkey" FOREIGN KEY ("readerRevisionId") REFERENCES "EndpointRevision"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Split" ADD CONSTRAINT "Split_benchmarkId_fkey" FOREIGN KEY ("benchmarkId") REFERENCES "Benchmark"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Split" ADD CONSTRAINT "Split_currentQuestionSetId_fkey" FOREIGN KEY ("currentQuestionSetId") REFERENCES "QuestionSet"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "QuestionSet" ADD CONSTRAINT "QuestionSet_splitId_fkey" FOREIGN KEY ("splitId") REFERENCES "Split"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "QuestionSet" ADD CONSTRAINT "QuestionSet_currentAnswerKeyId_fkey" FOREIGN KEY ("currentAnswerKeyId") REFERENCES "AnswerKey"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Problem" ADD CONSTRAINT "Problem_questionSetId_fkey" FOREIGN KEY ("questionSetId") REFERENCES "QuestionSet"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AnswerKey" ADD CONSTRAINT "AnswerKey_questionSetId_fkey" FOREIGN KEY ("questionSetId") REFERENCES "QuestionSet"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "WrittenOracleResult" ADD CONSTRAINT "WrittenOracleResult_questionSetId_fkey" FOREIGN KEY ("questionSetId") REFERENCES "QuestionSet"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SubquestionTags" ADD CONSTRAINT "SubquestionTags_splitId_fkey" FOREIGN KEY ("splitId") REFERENCES "Split"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TagName" ADD CONSTRAINT "TagName_benchmarkId_fkey" FOREIGN KEY ("benchmarkId") REFERENCES "Benchmark"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Endpoint" ADD CONSTRAINT "Endpoint_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "EndpointRevision" ADD CONSTRAINT "EndpointRevision_endpointId_fkey" FOREIGN KEY ("endpointId") REFERENCES "Endpoint"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "EndpointCredential" ADD CONSTRAINT "EndpointCredential_endpointId_fkey" FOREIGN KEY ("endpointId") REFERENCES "Endpoint"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Batch" ADD CONSTRAINT "Batch_gradingId_fkey" FOREIGN KEY ("gradingId") REFERENCES "Grading"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BatchRun" ADD CONSTRAINT "BatchRun_batchId_fkey" FOREIGN KEY ("batchId") REFERENCES "Batch"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BatchRun" ADD CONSTRAINT "BatchRun_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BatchTask" ADD CONSTRAINT "BatchTask_batchId_fkey" FOREIGN KEY ("batchId") REFERENCES "Batch"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BatchTask" ADD CONSTRAINT "BatchTask_batchId_runId_fkey" FOREIGN KEY ("batchId", "runId") REFERENCES "BatchRun"("batchId", "runId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Calibration" ADD CONSTRAINT "Calibration_benchmarkId_fkey" FOREIGN KEY ("benchmarkId") REFERENCES "Benchmark"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Calibration" ADD CONSTRAINT "Calibration_gradingId_fkey" FOREIGN KEY ("gradingId") REFERENCES "Grading"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CalibrationRow" ADD CONSTRAINT "CalibrationRow_calibrationId_fkey" FOREIGN KEY ("calibrationId") REFERENCES "Calibration"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Identity" ADD CONSTRAINT "Identity_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ApiToken" ADD CONSTRAINT "ApiToken_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ApiToken" ADD CONSTRAINT "ApiToken_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Grading" ADD CONSTRAINT "Grading_answerKeyId_fkey" FOREIGN KEY ("answerKeyId") REFERENCES "AnswerKey"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Verdict" ADD CONSTRAINT "Verdict_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Verdict" ADD CONSTRAINT "Verdict_gradingId_fkey" FOREIGN KEY ("gradingId") REFERENCES "Grading"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Ruling" ADD CONSTRAINT "Ruling_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Ruling" ADD CONSTRAINT "Ruling_gradingId_fkey" FOREIGN KEY ("gradingId") REFERENCES "Grading"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Scoring" ADD CONSTRAINT "Scoring_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Scoring" ADD CONSTRAINT "Scoring_gradingId_fkey" FOREIGN KEY ("gradingId") REFERENCES "Grading"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CellScore" ADD CONSTRAINT "CellScore_runId_gradingId_fkey" FOREIGN KEY ("runId", "gradingId") REFERENCES "Scoring"("runId", "gradingId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CellScore" ADD CONSTRAINT "CellScore_boardId_fkey" FOREIGN KEY ("boardId") REFERENCES "Board"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Board" ADD CONSTRAINT "Board_gradingId_fkey" FOREIGN KEY ("gradingId") REFERENCES "Grading"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Document" ADD CONSTRAINT "Document_questionSetId_fkey" FOREIGN KEY ("questionSetId") REFERENCES "QuestionSet"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Ranking" ADD CONSTRAINT "Ranking_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "QuestionExport" ADD CONSTRAINT "QuestionExport_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_revisionId_fkey" FOREIGN KEY ("revisionId") REFERENCES "EndpointRevision"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_questionSetId_fkey" FOREIGN KEY ("questionSetId") REFERENCES "QuestionSet"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_gradingId_fkey" FOREIGN KEY ("gradingId") REFERENCES "Grading"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_readerRevisionId_fkey" FOREIGN KEY ("readerRevisionId") REFERENCES "EndpointRevision"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_retrieverRevisionId_fkey" FOREIGN KEY ("retrieverRevisionId") REFERENCES "EndpointRevision"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_oracleSetHash_fkey" FOREIGN KEY ("oracleSetHash") REFERENCES "OracleSet"("hash") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_checksRunId_fkey" FOREIGN KEY ("checksRunId") REFERENCES "Run"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Item" ADD CONSTRAINT "Item_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Answer" ADD CONSTRAINT "Answer_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Reading" ADD CONSTRAINT "Reading_readerRevisionId_fkey" FOREIGN KEY ("readerRevisionId") REFERENCES "EndpointRevision"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Call" ADD CONSTRAINT "Call_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Setback" ADD CONSTRAINT "Setback_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Pause" ADD CONSTRAINT "Pause_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Exposure" ADD CONSTRAINT "Exposure_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AuditEvent" ADD CONSTRAINT "AuditEvent_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Quota" ADD CONSTRAINT "Quota_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Quota" ADD CONSTRAINT "Quota_splitId_fkey" FOREIGN KEY ("splitId") REFERENCES "Split"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Webhook" ADD CONSTRAINT "Webhook_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "WebhookDelivery" ADD CONSTRAINT "WebhookDelivery_webhookId_fkey" FOREIGN KEY ("webhookId") REFERENCES "Webhook"("id") ON DELETE CASCADE ON UPDATE CASCADE;
