from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("practice", "0019_split_the_source")]

    operations = [migrations.RemoveField(model_name="sitting", name="source")]
