CREATE TABLE "network_choices" (
  "role" text PRIMARY KEY,
  "name" text NOT NULL
);
