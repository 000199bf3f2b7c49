"""Who qualifies, their certificates, recertification, and the records that an auditor asks for."""
