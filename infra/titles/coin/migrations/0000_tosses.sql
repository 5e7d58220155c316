create table tosses (round_id uuid primary key);
