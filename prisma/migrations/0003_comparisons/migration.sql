-- CreateTable
CREATE TABLE "Pairing" (
    "boardId" TEXT NOT NULL,
    "protocol" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "byProblem" DOUBLE PRECISION[],
    "differences" JSONB NOT NULL,

    CONSTRAINT "Pairing_pkey" PRIMARY KEY ("boardId","protocol","position")
);

-- CreateTable
CREATE TABLE "TopicComparison" (
    "boardId" TEXT NOT NULL,
    "protocol" TEXT NOT NULL,
    "aRunId" TEXT NOT NULL,
    "bRunId" TEXT NOT NULL,
    "basis" TEXT NOT NULL,
    "topics" JSONB NOT NULL,
    "madeAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "TopicComparison_pkey" PRIMARY KEY ("boardId","protocol","aRunId","bRunId")
);
