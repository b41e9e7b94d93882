shipped_files += []
